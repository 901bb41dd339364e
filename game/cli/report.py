"""`codebreaker report`: a kiosk's figures, a line for each date."""

import argparse

from game.cli.tables import print_csv, print_json, stored
from game.kiosk.figures import figures_by_day
from game.kiosk.report import report_objects, report_table


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--format", type=str.lower, choices=("csv", "json"), default="csv", help="default: csv"
    )


def run(args: argparse.Namespace) -> int:
    with stored(args) as store:
        days = figures_by_day(store)
    if args.format == "csv":
        print_csv(*report_table(days))
    else:
        print_json(report_objects(days))
    return 0
