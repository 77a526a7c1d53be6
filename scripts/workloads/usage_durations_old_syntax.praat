# Old syntax: the duration of each labelled interval in a list of files, appended to a text file.
data$ = environment$ ("SPEECH_DATA")
Read from file... 'data$'/woman.TextGrid
createDirectory ("grids")
for i to 300
    Write to text file... grids/speaker'i'.TextGrid
endfor
Remove
Create Strings as file list... list grids/*.TextGrid
files = Get number of strings
filedelete durations.txt
for file to files
    select Strings list
    name$ = Get string... file
    Read from file... grids/'name$'
    object$ = selected$ ("TextGrid")
    intervals = Get number of intervals... 2
    for interval to intervals
        label$ = Get label of interval... 2 interval
        if label$ <> ""
            start = Get starting point... 2 interval
            end = Get end point... 2 interval
            duration = (end - start) * 1000
            fileappend durations.txt 'object$''tab$''label$''tab$''duration:1''newline$'
        endif
    endfor
    select TextGrid 'object$'
    Remove
endfor
text$ < durations.txt
size = length (text$)
echo 'size'
