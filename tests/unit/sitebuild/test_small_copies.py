import json
import subprocess
from itertools import product

from sitebuild.small_copies import with_small_copies

# Imports a function, a table, a global and a memory, and exports copy(target, source, size).
MODULE = bytes.fromhex(
    "0061736d01000000"
    "01 07 01 60037f7f7f00"
    "02 1e 04 01650166 0000 01650174 01700000 01650167 037f00 0165016d 02010102"
    "03 02 01 00"
    "07 08 01 04636f7079 0001"
    "0a 0e 01 0c 00 2000 2001 2002 fc0a0000 0b"
)
RUN = """
const [module, copies] = JSON.parse(process.argv[1]);
const memory = new WebAssembly.Memory({ initial: 1, maximum: 2 });
const e = { f() {}, t: new WebAssembly.Table({ element: "anyfunc", initial: 0 }), g: 0, m: memory };
const { copy } = new WebAssembly.Instance(new WebAssembly.Module(new Uint8Array(module)), { e }).exports;
const bytes = new Uint8Array(memory.buffer, 0, 24);
console.log(JSON.stringify(copies.map((one) => (bytes.set([...bytes.keys()]), copy(...one), [...bytes]))));
"""


def test_copies_of_every_size_and_overlap_move_the_same_bytes():
    changed = with_small_copies(MODULE)
    assert bytes.fromhex("2000 2001 2002 10 828000") in changed
    copies = list(product(range(10), range(10), range(13)))
    printed = subprocess.check_output(["node", "-e", RUN, json.dumps([list(changed), copies])])
    for (target, source, size), found in zip(copies, json.loads(printed), strict=True):
        wanted = list(range(24))
        wanted[target : target + size] = wanted[source : source + size]
        assert found == wanted
