"""A run as one HTML page, with its pictures and its font inside, and no script."""

from pentacade.lab.report.run_page import page

__all__ = ["page"]
