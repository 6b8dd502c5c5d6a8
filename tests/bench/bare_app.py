"""The peer for the app: the least that Textual can do with a table."""

from textual.app import App
from textual.widgets import DataTable


class Bare(App):
    def compose(self):
        yield DataTable(cursor_type="row")

    def on_mount(self):
        table = self.query_one(DataTable)
        table.add_columns("Clock", "Filled")
        table.add_rows((f"Clock {number}", "0/6") for number in range(20))


Bare().run()
