"""Workbooks, read into memory as their filled cells.

XLSX and ODS are read from their XML. calamine loses raised digits, takes a formula with no value for an empty cell, and
lays out every cell up to the last stray one; openpyxl streams neither merged cells nor a formula with its value.
"""
