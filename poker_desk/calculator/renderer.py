"""Every form on the site draws its fields in the same way."""

from django import forms
from django.forms.renderers import TemplatesSetting
from django.forms.utils import ErrorList


class DescribedField(forms.BoundField):
    @property
    def aria_describedby(self) -> str:
        """Name the error's place even while it is empty, since a script may fill it."""
        return f"{self.auto_id}_helptext {self.auto_id}_error"

    @property
    def errors(self) -> ErrorList:
        """In a draft, an empty box has yet to be filled in, and is not at fault."""
        return ErrorList() if "draft" in self.form.data and not self.data else super().errors


class Renderer(TemplatesSetting):
    field_template_name = "calculator/field.html"
    bound_field_class = DescribedField
