// Not the checker: problem.json names another.
