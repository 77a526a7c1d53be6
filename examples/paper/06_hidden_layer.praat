# Where does each vowel lie in the space of the two hidden units?
form Hidden layer
    natural Restarts 1000
    sentence Folder output
endform
include shared.inc
call obtain "FFNet best" 05_training.praat 'restarts' 'folder$'
call heading 6. The vowels at the hidden layer

plus Pattern scaled
activations = To Activation... 1

# A copy of the table keeps the vowel labels, which activations lack.
select TableOfReal scaled
Select columns where row... "1:2" 1
Rename... hidden
Formula... object [activations, row, col]
call labelColumns node1 node2
for node to 2
    average = Get column mean (index)... node
    spread = Get column stdev (index)... node
    printline node'node': mean 'average:4', standard deviation 'spread:4'
endfor
To Configuration
