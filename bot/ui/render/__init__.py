"""A view goes in and a Message comes out. No I/O."""
