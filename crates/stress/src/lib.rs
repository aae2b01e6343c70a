//! Find, and shrink, an input on which a program gets a puzzle wrong.
