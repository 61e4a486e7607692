# Exits with 42 if the script named by the argument defines functions and can never call one.
# It runs on Python 2 and 3, and does not run the script.

import ast
import sys

DEFINITIONS = ("FunctionDef", "AsyncFunctionDef", "ClassDef")
SIMPLE = ("Import", "ImportFrom", "Assign", "AnnAssign", "Expr", "Pass")
HARMLESS_CALLS = ("setrecursionlimit", "set_int_max_str_digits", "compile", "float")


def kind(node):
    return type(node).__name__


def may_do_work(call):
    return getattr(call.func, "attr", getattr(call.func, "id", "")) not in HARMLESS_CALLS


def is_idle(statement):
    if kind(statement) == "ClassDef":
        return all(map(is_idle, statement.body))
    if kind(statement) in DEFINITIONS:
        return not statement.decorator_list
    calls = [node for node in ast.walk(statement) if kind(node) == "Call"]
    return kind(statement) in SIMPLE and not any(map(may_do_work, calls))


with open(sys.argv[1], "rb") as file:
    body = ast.parse(file.read()).body
defines = any(kind(statement) in DEFINITIONS for statement in body)
sys.exit(42 if defines and all(map(is_idle, body)) else 0)
