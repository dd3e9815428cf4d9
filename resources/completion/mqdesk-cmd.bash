# Completion of mqdesk-cmd for bash. The program itself knows its commands, flags, attributes and saved connections.
# shellcheck shell=bash

_mqdesk_cmd() {
    local line=${COMP_LINE:0:COMP_POINT} words
    # COMP_WORDS would split HOST:PORT and NAME=VALUE.
    read -ra words <<<"$line"
    [[ $line == *[[:space:]] ]] && words+=("")
    mapfile -t COMPREPLY < <("$1" --complete "${words[@]:1}" 2>/dev/null)
    ((${#COMPREPLY[@]})) || return 0
    if [[ ${COMPREPLY[0]} == *= ]]; then
        compopt -o nospace 2>/dev/null
    else
        # The name of a saved connection may hold anything.
        mapfile -t COMPREPLY < <(printf '%q\n' "${COMPREPLY[@]}")
    fi
    return 0
}

complete -o default -F _mqdesk_cmd mqdesk-cmd
