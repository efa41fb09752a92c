//! Grammar files, and the ships that they grow.
#![no_main]

voxyard_fuzz::target!(
    "",
    |input| "IMPORT $.input INTO grammars AS 'g'; SELECT blocks(mutate(crossover(grow('g'), grow('g'))))"
);
