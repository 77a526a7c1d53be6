# Bring the frequencies between 0 and 1, where a neural net can take them.
form Scaling
    sentence Folder output
endform
include shared.inc
call heading 4. Scaling the frequencies

Create TableOfReal (Pols 1973)... no
Rename... scaled
Formula... log10 (self)
call boxes 1 2 4 "log %F_" Logarithm of the frequency in hertz

for formant to 3
    tube [formant] = 1000 * formant - 500    ▶ The resonances of a straight tube.
endfor
Formula... self - log10 (tube [col]) + 0.5
call labelColumns f1 f2 f3
call boxes 2 0 1 "%f_" Scaled frequency

cells = To Matrix
lowest = Get minimum
highest = Get maximum
printline The scaled frequencies run from 'lowest:3' to 'highest:3' (paper: within 0 and 1).
To Activation
select cells
To Pattern... 1
call figure 5 2 before and after scaling

procedure boxes .side .low .high .variable$ .title$
    call panel .side
    Draw box plots... 0 0 0 0 .low .high no
    call frame Formant '.title$'
    Marks left... 5 yes yes no
    for .i to 3
        One mark bottom... .i no yes no '.variable$''.i'
    endfor
    call legend 1 quartiles
    Dotted line
    call legend 2 mean
    Solid line
endproc
