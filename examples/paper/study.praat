# The whole study of Weenink (2003): five tables and eight figures.
form Canonical correlation analysis
    natural Restarts 1000
    sentence Folder output
endform
printline Weenink (2003), "Canonical correlation analysis", on the vowels of Pols, Tromp & Plomp (1973)

execute 01_correlations.praat 'folder$'
execute 02_canonical_correlations.praat 'folder$'
execute 03_prediction.praat 'folder$'
execute 04_scaling.praat 'folder$'
execute 05_training.praat 'restarts' 'folder$'
execute 06_hidden_layer.praat 'restarts' 'folder$'
execute 07_principal_components.praat 'folder$'
execute 08_comparison.praat 'restarts' 'folder$'
execute 09_canonical_variates.praat 'restarts' 'folder$'
execute 10_procrustes.praat 'restarts' 'folder$'
