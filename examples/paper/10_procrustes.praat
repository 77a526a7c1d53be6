# Can the hidden plane be laid on the component plane without distorting it?
form Procrustes
    natural Restarts 1000
    sentence Folder output
endform
include shared.inc
call obtain "Configuration hidden" 06_hidden_layer.praat 'restarts' 'folder$'
call obtain "Configuration components" 07_principal_components.praat 'folder$'
call heading 10. The Procrustes transform

# Of two configurations, the later one in the list is moved.
select Configuration hidden
moved = Copy... moved
plus Configuration components
transform = To Procrustus
scale = Get scale
for i to 2
    t'i' = Get translation element... i
    for j to 2
        r'i''j' = Get transformation element... i j
    endfor
endfor
mirrors = r11 * r22 < r12 * r21
angle = arctan2 (if mirrors then -r12 else r12 fi, r11) * 180 / pi
printline Rotation: 'angle:1' degrees counterclockwise
if mirrors
    printline Then a reflection in the horizontal axis
endif
printline Scale: 'scale:2'
printline Translation: 't1:2', 't2:2'

plus moved
To Configuration
To TableOfReal
call panel 1
call scatter 1 2 "node1, transformed" node2, transformed
fitted = selected ()

select TableOfReal components
Copy... target
call panel 2
call scatter 1 2 pc1 pc2
plus fitted
Append columns
To Correlation
call tabulate Table 4, lower part: correlations after the transform
call figure 8 2 the transformed hidden plane beside the components
