# Teach a net to pass three frequencies through two hidden units, from many random starts.
form Training
    natural Restarts 1000
    sentence Folder output
endform
include shared.inc
call obtain "PatternList scaled" 04_scaling.praat 'folder$'
call heading 5. Training the auto-associative net

call output best.FFNet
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
printline Costs after 'restarts' starts: minimum 'lowest:4', median 'median:4', 90% point 'high:4'
printline The best net: 'netFile$'

Read from file... 'netFile$'
call panel 1
Draw topology
call figure 4 1 the net
