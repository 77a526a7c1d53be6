# Where does each vowel lie in the space of the two hidden units?
form Hidden layer
    natural Restarts 1000
    sentence Folder output
endform
include shared.inc
call obtain "FFNet stopped" 05_training.praat 'restarts' 'folder$'
call heading 6. The vowels at the hidden layer

call ranges converged trained to the end
call ranges median stopped at the paper's median cost
call ranges stopped stopped at the paper's best cost
printline The figures and tables below are those of the last net.
Copy... hidden
To TableOfReal

procedure ranges .net$ .description$
    call hiddenLayer '.net$'
    .points = selected ()
    To TableOfReal
    To Matrix
    .low = Get minimum
    .high = Get maximum
    printline The activations run from '.low:3' to '.high:3' in the net '.description$'.
    select .points
endproc
