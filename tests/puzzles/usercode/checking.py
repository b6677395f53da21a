"""Asking one thing about a user's file, in a process of its own."""

from contextlib import closing

from core.running.task import finish
from puzzles.usercode.check.search import FileCheck
from puzzles.usercode.sandbox.file import UserFile


def find_searches(path, boards):
    with closing(FileCheck(UserFile(str(path)), boards)) as file_check:
        return finish(file_check.searches())


def check_search(path, function, boards):
    with closing(FileCheck(UserFile(str(path)), boards)) as file_check:
        return finish(file_check.check(function))
