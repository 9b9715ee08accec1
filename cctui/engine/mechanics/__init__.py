"""The rules, a file for each part of the game. Each ends with the commands that it carries out."""
