# Bash completion for plumbline. It asks the program, so it knows every option and backend.
_plumbline() {
    local word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD - 1]} words=
    local lib
    lib=$(dirname "$(realpath "$(command -v "$1")")")/lib
    # Bash ends a word at a colon.
    if [[ $word == : && $before == mutant || $before == : && ${COMP_WORDS[COMP_CWORD - 2]} == mutant ]]; then
        word=${word#:}
        words=$(basename -a -s .so "$lib"/mutants/*.so)
    elif [[ $before == --backend ]]; then
        words="opt mutant: $(basename -a -s .so "$lib"/backends/*.so)"
    elif [[ $before == --cpu ]]; then
        words="all $("$1" cpus | awk '$3 == "yes" { print $1 }')"
    elif [[ $before == --language ]]; then
        words="c c++ python"
    elif [[ $word == -* ]]; then
        words=$("$1" --help | grep -oE -- '--[a-z-]+' | sort -u)
    elif ((COMP_CWORD == 1)); then
        words=$("$1" --help | sed -n '/^Commands:/,/^$/s/^  \([a-z]*\) .*/\1/p')
    elif [[ $before == --op || ${COMP_WORDS[1]} == @(ops|explore) ]]; then
        words=$("$1" ops | cut -d ' ' -f 1)
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
    [[ ${COMPREPLY[*]} != mutant: ]] || compopt -o nospace
}
complete -o default -F _plumbline plumbline
