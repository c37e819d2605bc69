"""The site as a WSGI application."""

import os

from django.core.wsgi import get_wsgi_application

from poker_desk.serving import no_board

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "poker_desk.settings")
application = get_wsgi_application()
no_board.prepare()
