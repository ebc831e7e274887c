/** As much of a browser as the page's state and queue need. Each worker records its calls, and replies when told to. */

export const workers = [];

globalThis.Worker = class {
  calls = [];
  isEnded = false;

  constructor() {
    workers.push(this);
  }

  postMessage(message) {
    if (message.type === "start") setImmediate(() => this.onmessage?.({ data: { type: "ready" } }));
    else this.calls.push(message.task);
  }

  reply(value) {
    this.onmessage({ data: { type: "result", json: JSON.stringify(value), attached: [] } });
  }

  terminate() {
    this.isEnded = true;
  }
};

// Node's own would keep the process alive.
globalThis.MessageChannel = class {
  port1 = {};
  port2 = { postMessage: () => setImmediate(this.port1.onmessage) };
};

globalThis.document = { getElementById: () => ({ textContent: '{"worker": "worker.js"}' }) };
globalThis.matchMedia = () => ({ matches: true });
globalThis.location = { href: "https://example.org/" };
