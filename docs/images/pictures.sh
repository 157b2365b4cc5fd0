#!/usr/bin/env bash
# Retakes the manual's pictures of cards, papers and pages. It needs ImageMagick, Poppler and Chromium.
set -euo pipefail
cd "$(dirname "$0")/../.."
praxis=${PRAXIS:-target/debug/praxis}
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT

# Lays pictures side by side, in few enough colors to keep the file small.
row() {
    local name=$1
    shift
    montage "$@" -tile x1 -geometry +8+8 -background none png:- | convert - -strip -colors 255 "docs/images/$name.png"
}

# Photographs a page in a window of the given size, and keeps the given part.
shot() {
    "${CHROMIUM:-chromium}" --headless --no-sandbox --hide-scrollbars --window-size="$2" \
        --screenshot="$work/$1.png" "file://$work/$1.html" 2>/dev/null
    convert "$work/$1.png" -crop "$3" +repage -strip -colors 255 "docs/images/$1.png"
}

for theme in classic night ink-saver; do
    "$praxis" build spells/library --emit png --no-bleed --dpi 150 --backs long-edge --theme $theme --out "$work/$theme"
done
cards=$work/classic/png
row ice-dragon "$cards"/*ice-dragon*
row themes "$work"/{classic,night,ink-saver}/png/*ice-dragon* "$cards"/*back*rook*
row diagrams "$cards"/*{shrike,bombard-beetle,pit-pony,widdershins-hag}*
row abilities "$cards"/*{yew-archer,cockatrice,pyre-phoenix,crag-eagle}*

"$praxis" build spells/duels/traditional.yaml --emit sheet,spellbook --out "$work/duel"
pdftoppm -png -r 55 -singlefile "$work/duel/duel-sheet.pdf" "$work/page-0"
for page in 1 3 5; do
    pdftoppm -png -r 55 -singlefile -f $page "$work/duel/spellbook.pdf" "$work/page-$page"
done
row papers "$work"/page-*.png -bordercolor gray -border 1

"$praxis" build spells/library --emit formulas --only "Ice Dragon,Yew Archer,Shrike,Praxis" --out "$work/props"
for formula in "$work"/props/formulas/*.pdf; do
    pdftoppm -png -r 55 -singlefile "$formula" "$formula"
done
row formulas "$work"/props/formulas/*.png -bordercolor gray -border 1

cp -r spells/starter "$work/autumn"
sed -i.old 's/up to 4 orthogonal/up to 3 orthogonal/; s/fatigue 9/fatigue 8/' "$work"/autumn/*.spell
"$praxis" diff spells/starter "$work/autumn" --out "$work/errata.pdf" --title "Autumn Errata" --date "3 October" \
    --reason "Stone Warden: It held a column too cheaply."
pdftoppm -png -r 75 "$work/errata.pdf" "$work/notice"
row errata "$work"/notice-*.png -bordercolor gray -border 1

cat >"$work/theirs.spell" <<'END'
spell "Meadow Sprinter" {
    figure knight
    fatigue 4
    leaper (1,2)
    win when it reaches enemy half
}
END
"$praxis" review "$work/theirs.spell" --for spells/starter --out "$work/review.pdf" || true
pdftoppm -png -r 95 -singlefile -H 560 "$work/review.pdf" "$work/verdict"
row review "$work/verdict.png" -bordercolor gray -border 1

"$praxis" build --emit tables --out "$work/starter"
cp "$work/starter/rules.html" "$work/rules-page.html"
shot rules-page 1300,900 1300x760+0+0

cp -r spells/library "$work/plain"
rm "$work/plain/wonders.spell"
"$praxis" balance "$work/plain" --games 8000 --seed 2 --report "$work/balance.html"
shot balance 1100,1000 880x720+105+140
