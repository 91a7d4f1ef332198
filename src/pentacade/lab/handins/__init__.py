"""What a class handed in: whose each file is, and which of a student's files is the bot.

None of the students' code runs here, and nothing is written: archives are read in memory.
"""

from pentacade.lab.handins.class_list import Handin, handins_in, one_handin
from pentacade.lab.handins.work import Work, work_of

__all__ = ["Handin", "Work", "handins_in", "one_handin", "work_of"]
