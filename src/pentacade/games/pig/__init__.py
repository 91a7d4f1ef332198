"""Pig: roll one die as often as you dare, and bank the points before a 1 takes them."""
