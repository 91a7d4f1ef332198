"""Mastermind: crack a code of coloured pegs from two numbers a guess."""
