"""The rules that hold for every piece. Nothing here names a special one."""
