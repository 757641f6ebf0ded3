"""What a visitor does on the page, and a small puzzle to do it with."""

import csv
import io
from pathlib import Path

LISTS = "Name: Ada, Ben, Cleo\nDrink: cocoa, juice, tea\nSeat: 1, 2, 3"
CLUES = (
    "Ada is in seat 2.",
    "Ben sits somewhere to the left of Ada.",
    "Cleo drinks tea.",
    "Ben does not drink juice.",
)
UNREADABLE = "Ben is grumpier than Cleo."


def puzzle(*clues, story="Three friends sit in a row."):
    numbered = "\n".join(f"{number}. {clue}" for number, clue in enumerate(clues or CLUES, 1))
    return f"{story}\n{LISTS}\n{numbered}\nWho drinks juice?"


class Visitor:
    def __init__(self, page):
        self.page = page

    def wait(self):
        self.page.wait_for_selector("body:not(.busy)")

    def press(self, name, within=None):
        (within or self.page).get_by_role("button", name=name, exact=True).click()
        self.wait()

    def solve(self, text):
        self.page.get_by_label("Your puzzle").fill(text)
        self.press("Solve")

    def passage(self, words):
        return self.page.locator(".passage").filter(has=self.page.locator(".written", has_text=words))

    def mend(self, words, action, wording=None):
        passage = self.passage(words)
        passage.get_by_role("button", name="Mend").click()
        if wording is not None:
            passage.get_by_label("Reword it").fill(wording)
        self.press(action, passage)

    def texts(self, selector):
        return self.page.locator(selector).all_text_contents()

    def table(self):
        """The first table of the answer, by rows."""
        rows = self.page.locator("#answer table").first.locator("tbody tr")
        return rows.evaluate_all("rows => rows.map(row => [...row.cells].map(cell => cell.textContent))")

    def download(self, name):
        with self.page.expect_download() as started:
            self.press(name)
        return Path(started.value.path()).read_bytes()

    def download_csv(self):
        return list(csv.reader(io.StringIO(self.download("Download CSV").decode("utf-8-sig"), newline="")))

    @property
    def verdict(self):
        return self.page.locator(".verdict h2").inner_text()

    @property
    def box(self):
        return self.page.get_by_label("Your puzzle").input_value()
