# Completion of mqdesk and mqdesk-broker for bash, from the flags that their --help lists.
# shellcheck shell=bash

complete -F _longopt mqdesk mqdesk-broker
