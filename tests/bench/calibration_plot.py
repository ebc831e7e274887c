"""The plot in docs/accuracy.md."""

from statistics import fmean

from score import Answer


def calibration_plot(answers: dict[str, list[Answer]]) -> str:
    """Stated probability against hit rate, in ten equally full bins for each corpus."""
    parts = [
        '<rect width="470" height="360" fill="#fff"/><path d="M50 310 350 10" stroke="#888" stroke-dasharray="4"/>'
    ]
    for tick in range(0, 101, 25):
        x, y = 50 + 3 * tick, 310 - 3 * tick
        parts.append(f'<path d="M50 {y}h300M{x} 10v300" stroke="#ddd"/>')
        parts.append(f'<text x="{x}" y="326" text-anchor="middle">{tick}%</text>')
        parts.append(f'<text x="44" y="{y + 4}" text-anchor="end">{tick}%</text>')
    parts.append('<text x="200" y="348" text-anchor="middle">Stated probability (across) and share right (up)</text>')
    colours = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9")
    for place, (colour, (corpus, own)) in enumerate(zip(colours, answers.items(), strict=False)):
        ranked = sorted((one for one in own if one.truth), key=lambda one: one.probability)
        bins = [ranked[len(ranked) * k // 10 : len(ranked) * (k + 1) // 10] for k in range(10)]
        points = [(fmean(a.probability for a in b), fmean(a.best == a.truth for a in b)) for b in bins]
        line = " ".join(f"{50 + 300 * stated:.0f},{310 - 300 * right:.0f}" for stated, right in points)
        parts.append(f'<polyline points="{line}" fill="none" stroke="{colour}" stroke-width="2"/>')
        parts.append(f'<text x="370" y="{30 + 20 * place}" fill="{colour}">{corpus}</text>')
    head = '<svg xmlns="http://www.w3.org/2000/svg" width="470" height="360" style="font: 12px sans-serif">'
    return "\n".join((head, "<title>Calibration by corpus</title>", *parts, "</svg>\n"))
