"""The stages of the graph. Nodes are thin, and import what is slow only when they run."""
