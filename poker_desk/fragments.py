"""Templates drawn as pieces of a larger page."""

from typing import Any

from django.template.loader import render_to_string
from django.utils.safestring import SafeString


def fragment(template: str, context: dict[str, Any]) -> SafeString:
    """Draw a template as HTML that another template will print without escaping it again."""
    return SafeString(render_to_string(template, context))
