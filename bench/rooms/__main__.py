import sys

from bench.report import report
from bench.rooms.figures import figures

sys.exit(report(list(figures())))
