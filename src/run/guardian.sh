# Leads a process group, and waits on a pipe from the judge, which closes however the judge ends.
# It then ends the process whose id it was sent with all its descendants, in whatever groups they
# are, removes the folder "$1", and ends its own group.
trap '' HUP

end() (
    kill -s STOP "$1"
    # A child that is just ending hands its own children up, so look until nothing changes.
    ended=
    while children=$(cat /proc/"$1"/task/*/children || pgrep -P "$1"); [ "$children" != "$ended" ]; do
        for child in $children; do
            end "$child"
        done
        ended=$children
    done
    kill -s KILL "$1"
)

if read -r root; then
    read -r _
    end "$root"
fi
[ -z "$1" ] || rm -rf -- "$1"
kill -s KILL 0
