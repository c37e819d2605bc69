"""A `<details>` whose inside is drawn only if someone may see it.

A whole page draws every fold, so that it needs no script. A result that a script asked for has
`undrawn_folds`: it draws those in `unfolded`, and `desk.js` asks for any other when it is opened.
"""

from collections.abc import Callable

from jinja2 import pass_context
from jinja2.runtime import Context
from markupsafe import Markup, escape


@pass_context
def fold(
    context: Context, name: str, summary: str, *, caller: Callable[[], str], opened: bool = False
) -> Markup:
    """Draw `{% call fold("name", "Its summary") %} … {% endcall %}`."""
    opened = opened or name in context.get("unfolded", ())
    undrawn = not opened and context.get("undrawn_folds")
    state = " open" if opened else " data-undrawn" if undrawn else ""
    name, inside = escape(name), "" if undrawn else caller()
    return Markup(
        f'<details id="{name}" data-fold="{name}"{state}>'
        f"<summary>{escape(summary)}</summary>{inside}</details>"
    )
