"""One measurement, beside its baseline from the same run."""

from dataclasses import dataclass

HEADING = "| Figure | Measured | Baseline | Ratio | Target | |\n|---|--:|--:|--:|--:|---|"


@dataclass
class Figure:
    name: str
    value: float
    baseline: float | None = None
    most: float | None = None  # The largest ratio that meets the target; with no baseline, the largest value.
    unit: str = "ms"

    def _shown(self, value):
        value *= 1000 if self.unit == "ms" else 1
        return f"{value:,.{int(0 < value < 100)}f} {self.unit}"

    def __str__(self):
        ratio = self.value / self.baseline if self.baseline else self.value
        cells = [self.name, self._shown(self.value)]
        cells += [self._shown(self.baseline), f"{ratio:.3g} ×"] if self.baseline else ["", ""]
        if self.most is not None:
            cells += [
                f"≤ {self.most:g}" + " ×" * bool(self.baseline),
                "met" if ratio <= self.most else "MISSED",
            ]
        return "| " + " | ".join([*cells, "", ""][:6]) + " |"
