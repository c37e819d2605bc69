from django.urls import path

from lessons import views

urlpatterns = [
    path("", views.home, name="home"),
    path("lessons/", views.index, name="lessons"),
    path("practice/", views.practice, name="practice"),
    path("lessons/<slug:slug>/", views.page, name="lesson"),
    path("teachers/", views.teachers, name="teachers"),
    path("teachers/<slug:slug>/", views.page, {"is_plan": True}, name="plan"),
]
