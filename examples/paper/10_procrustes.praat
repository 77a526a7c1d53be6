# Can the hidden plane be laid on the component plane without distorting it?
form Procrustes
    natural Restarts 1000
    sentence Folder output
endform
include shared.inc
call obtain "Configuration hidden" 06_hidden_layer.praat 'restarts' 'folder$'
call obtain "Configuration components" 07_principal_components.praat 'folder$'
call heading 10. The Procrustes transform

printline The nearer a net is to the bound, the less its hidden units vary, and the larger the scale:
call match converged "trained to the end:                " none
call match median "stopped at the paper's median cost:" none
call match stopped "stopped at the paper's best cost:  " 2.98

for i to 2
    t'i' = Get translation element... i
    for j to 2
        r'i''j' = Get transformation element... i j
    endfor
endfor
mirrors = r11 * r22 < r12 * r21
angle = arctan2 (if mirrors then r12 else -r12 fi, r11) * 180 / pi
reflection$ = if mirrors then "yes" else "no" fi
printline The rest of that last transform depends on the random start:
printline   clockwise rotation: 'angle:1' degrees (paper: 31)
printline   then a reflection in the horizontal axis: 'reflection$' (paper: yes)
printline   translation: 't1:2', 't2:2' (paper: -0.42, 1.35)

plus match.moved
To Configuration
To TableOfReal
call panel 1
call scatter 1 2 "node1, transformed" node2, transformed
fitted = selected ()

select TableOfReal components
Copy... target
call panel 2
call scatter 1 2 "pc1 (principal component)" pc2 (principal component)
plus fitted
Append columns
To Correlation
paper## = table4##
paper## ~ if col < row then self else undefined fi
call tabulate Table 4, lower part: correlations after the transform
call figure 8 2 the transformed hidden plane beside the components

# Find the transform for one net. Of two configurations, the later one in the list is moved.
procedure match .net$ .description$ .paper$
    select FFNet '.net$'
    plus Pattern scaled
    plus Activation scaled
    .cost = Get total costs... minimum squared error
    select Configuration '.net$'
    .moved = Copy... moved
    plus Configuration components
    To Procrustus
    .scale = Get scale
    call beside '.paper$'
    printline   '.description$' cost '.cost:4', scale '.scale:2''beside.text$'
endproc
