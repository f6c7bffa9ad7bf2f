# What has been added to interface.yaml since release 1, in the same form.

functions:

classes:

flags:

json:
  show isle.yaml:
    {rules: {"*": {except}}}
