# Teach a net to pass three frequencies through two hidden units, from many random starts.
form Training
    natural Restarts 1000
    sentence Folder output
endform
include shared.inc
call obtain "PatternList scaled" 04_scaling.praat 'folder$'
call heading 5. Training the auto-associative net

call output converged.FFNet
netFile$ = output.path$
costs# = zero# (restarts)
best = 0
net = Create Feedforward Net... trainee 3 3 2 0 yes
for start to restarts
    Reset... 0.1
    plus Pattern scaled
    plus Activation scaled
    Learn (SM)... 500 1e-10 minimum squared error
    select net
    costs# [start] = Get minimum
    if start = 1 or costs# [start] < costs# [best]
        best = start
        Write to short text file... 'netFile$'
    endif
endfor

costs# = sort# (costs#)
lowest = costs# [1]
median = costs# [ceiling (0.5 * restarts)]
high = costs# [ceiling (0.9 * restarts)]
printline Costs after 'restarts' starts, trained to the end:
printline   minimum    'lowest:4' (paper: 'bestCost:4')
printline   median     'median:4' (paper: 'medianCost:4')
printline   90% point  'high:4' (paper: 'highCost:4')
Read from file... 'netFile$'

# The outputs of such a net lie in a plane, and no plane fits better than that of two components.
select TableOfReal scaled
n = Get number of rows
To PCA
variance = Get eigenvalue... 3
Remove
bound = (n - 1) * variance / 2
printline No net can get below 'bound:6', so the paper's nets had not quite converged.

select net
Reset... 0.1
call stopAt medianCost median
call stopAt bestCost stopped
call output stopped.FFNet
Write to short text file... 'output.path$'
printline The net that was stopped at the paper's best cost: 'output.path$'

call panel 1
Draw topology
for i to 3
    Text... (i-0.5)/3 centre 0.04 top %f_'i'
    Text... (i-0.5)/3 centre 0.96 bottom %f_'i'\'p
endfor
Text... 0.28 right 0.5 half node1
Text... 0.72 left 0.5 half node2
Text... 0.1 right 1/6 half ##inputs#
Text... 0.1 right 0.5 half ##hidden#
Text... 0.1 right 5/6 half ##linear outputs#
call figure 4 1 the net

# Train further until the cost is reached, and keep a copy. In short rounds the steps stay small.
procedure stopAt .goal .name$
    for .round to 5000
        select net
        plus Pattern scaled
        plus Activation scaled
        Learn (SM)... 4 1e-10 minimum squared error
        select net
        .cost = Get minimum
        goto reached .cost <= .goal
    endfor
    exit The net is stuck at a cost of '.cost'. Try another seed.
    label reached
    Copy... '.name$'
endproc
