"""The one settings file. Importing it reads the environment and writes nothing."""

from pathlib import Path
from urllib.parse import urlsplit

from django.utils.functional import lazy

from poker_desk.classroom.limits import LIFETIME
from poker_desk.serving import environment, secret, sizes

PACKAGE = Path(__file__).resolve().parent
# A wheel holds the templates and static files inside the package; a clone keeps them beside it.
ASSETS = PACKAGE if (PACKAGE / "templates").is_dir() else PACKAGE.parent

DATA = environment.data_folder()
CONTACT = environment.contact()
PUBLIC_URL = environment.public_url()
LAN = environment.switch("POKER_DESK_LAN")  # Set by `poker-desk --lan`.
SCHOOL = environment.switch("POKER_DESK_SCHOOL")  # Also set by `poker-desk --school`.
DEBUG = environment.switch("POKER_DESK_DEBUG")  # Set by `manage.py runserver`.
SECRET_KEY = environment.secret_key() or lazy(secret.secret_key, str)(DATA)

INSTALLED_APPS = [
    "poker_desk.serving",  # First, so that its runserver replaces the one in staticfiles.
    "django.contrib.staticfiles",
    "django.forms",
    "django_htmx",
    "poker_desk.calculator",
    "poker_desk.quizzes",
    "poker_desk.classroom",
    "lessons",
]

MIDDLEWARE = [
    "django.middleware.gzip.GZipMiddleware",
    # Outside the framing rules, so that a 304 has none to put in place of the page's own.
    "django.middleware.http.ConditionalGetMiddleware",
    "poker_desk.serving.middleware.StandardHeaders",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django.middleware.security.SecurityMiddleware",
    "poker_desk.serving.middleware.HealthCheck",
    "poker_desk.serving.sizes.RefuseLarge",
    "poker_desk.serving.static.StaticFiles",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "poker_desk.calculator.dealer.NeverCacheFreshDeals",
]

ROOT_URLCONF = "poker_desk.urls"
DATA_UPLOAD_MAX_NUMBER_FIELDS = sizes.MOST_FIELDS
WSGI_APPLICATION = "poker_desk.wsgi.application"

# Jinja, because Django's own templates took nearly half of a receipt's time.
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.jinja2.Jinja2",
        "DIRS": [ASSETS / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {"environment": "poker_desk.templating.environment"},
    }
]
FORM_RENDERER = "django.forms.renderers.TemplatesSetting"

STATIC_URL = "/static/"
STATICFILES_DIRS = [ASSETS / "static"]
STORAGES = {"staticfiles": {"BACKEND": "poker_desk.serving.static.HashedStorage"}}

# Only class sets have tables.
DATABASES = {
    "default": environment.postgresql()
    or {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": DATA / environment.DATABASE_FILE,
        "CONN_MAX_AGE": 600,
        # A whole class answers at once, so writers queue for the lock. What is deleted is wiped.
        "OPTIONS": {
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL;"
            " PRAGMA secure_delete=ON",
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
        },
        "TEST": {"NAME": DATA / "tests.sqlite3"},
    }
}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

SESSION_ENGINE = "django.contrib.sessions.backends.signed_cookies"
SESSION_COOKIE_AGE = int(LIFETIME.total_seconds())
SESSION_COOKIE_NAME, CSRF_COOKIE_NAME = "poker_desk_session", "poker_desk_csrf"
SESSION_COOKIE_PATH = CSRF_COOKIE_PATH = "/classes/"
CSRF_FAILURE_VIEW = "poker_desk.classroom.access.csrf_failure"

LANGUAGE_CODE = "en-gb"
USE_I18N = False
TIME_ZONE = "UTC"

ALLOWED_HOSTS = ["127.0.0.1", ".localhost", "[::1]"]
if PUBLIC_URL:
    public = urlsplit(PUBLIC_URL)
    ALLOWED_HOSTS.append(public.netloc.removesuffix(f":{public.port}"))
    CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]
elif LAN:
    # A laptop's names and addresses change from one network to the next.
    ALLOWED_HOSTS = ["*"]

if PUBLIC_URL.startswith("https://"):
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_REDIRECT = True
    SECURE_SSL_HOST = public.netloc
    SECURE_REDIRECT_EXEMPT = [r"^healthz$"]
    SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60
    SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = True
    # HSTS for subdomains, and preloading, would bind the school's other sites for a year.
    SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "private": {
            "class": "poker_desk.serving.logs.PrivateFormatter",
            "format": "%(asctime)s %(levelname)s %(message)s",
        }
    },
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "private"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "django": {"level": "ERROR"},  # A mistyped address or a refused form is no fault of ours.
        "django.server": {"level": "INFO", "propagate": True},
    },
}
