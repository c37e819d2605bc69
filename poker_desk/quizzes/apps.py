from django.apps import AppConfig

COOKIE = "poker_desk_quiz"
PRACTICE_COOKIE = "poker_desk_practice"


class QuizzesConfig(AppConfig):
    name = "poker_desk.quizzes"
    # For the gateway. An export has hundreds of questions, which can take seconds.
    private_cookies = (COOKIE, PRACTICE_COOKIE)
    slow_routes = ("quiz-moodle", "quiz-qti")
    slow_queue_seconds = 10
