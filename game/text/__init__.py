"""Values in, translated sentences out."""
