from django.apps import AppConfig


class CalculatorConfig(AppConfig):
    name = "poker_desk.calculator"
    # For the gateway. Reading a pasted question takes twenty times as long as a receipt.
    slow_routes = ("ask", "ask-json")
