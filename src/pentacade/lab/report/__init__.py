"""A run as one HTML page, with its pictures and its font inside, and no script."""

from pentacade.lab.report.sections import page

__all__ = ["page"]
