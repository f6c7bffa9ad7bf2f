"""The inks and SVG shapes of a board. Points are complex numbers."""

from rules18xx.reports.svg import escaped

INK, PAPER, FAINT = "#1f2328", "#ffffff", "#57534a"
_FILLS = {
    "white": "#f3efe2",
    "yellow": "#fbe98c",
    "green": "#a5d6a0",
    "brown": "#d9ab7e",
    "purple": "#cdb4e0",
    "gray": "#cfd2d4",
    "red": "#f0a69c",
    "blue": "#a9d3ee",
}


def fill_of(color: str) -> str:
    return _FILLS.get(color, _FILLS["gray"])


def xy(point: complex) -> str:
    return f"{point.real:.1f},{point.imag:.1f}"


def stroke(path: str, color: str, width: float, dashes: str = "", cap: str = "round") -> str:
    dashed = f' stroke-dasharray="{dashes}"' if dashes else ""
    pen = f'stroke="{color}" stroke-width="{width}" stroke-linecap="{cap}"{dashed}'
    return f'<path d="{path}" fill="none" {pen}/>'


def circle(at: complex, radius: float, fill: str, outline: str = "none") -> str:
    where = f'cx="{at.real:.1f}" cy="{at.imag:.1f}" r="{radius:.1f}"'
    return f'<circle {where} fill="{fill}" stroke="{outline}" stroke-width="1.6"/>'


def box(at: complex, size: complex, fill: str, outline: str) -> str:
    corner = at - size / 2
    where = f'x="{corner.real:.1f}" y="{corner.imag:.1f}"'
    shape = f'width="{size.real:.1f}" height="{size.imag:.1f}" rx="4"'
    return f'<rect {where} {shape} fill="{fill}" stroke="{outline}"/>'


def lettering(
    at: complex, text: str, size: float, fill: str, bold: bool = False, halo: str = ""
) -> str:
    where = f'x="{at.real:.1f}" y="{at.imag + size * 0.36:.1f}" font-size="{size:.1f}"'
    weight = ' font-weight="700"' if bold else ""
    glow = f' stroke="{halo}" stroke-width="3" paint-order="stroke"' if halo else ""
    return f'<text {where} fill="{fill}"{weight}{glow}>{escaped(text)}</text>'
