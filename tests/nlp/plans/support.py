from cluework.solver.limits import Deadline
from tests.nlp.support import read


def answers(text):
    task = read(text).task
    return ["Unknown" if found is None else found for _, found in task.answers(task.solve(Deadline()), Deadline())]
