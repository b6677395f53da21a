"""Link boards in and out."""
