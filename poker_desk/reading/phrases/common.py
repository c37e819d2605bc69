"""Small phrases that sentences and questions share: verbs of drawing, and how it is done."""

from poker_desk.reading.rules import wording

wording("modal", "will/would/shall/should/must/can/do | be [going/able] to | have to")
wording("be", "[<modal>] [have] be | 's")
wording(
    "take",
    """take/pick/pull/draw/choose/select/remove/deal/grab/lift/fish/sample/extract/withdraw [out/up]
    | #drawing""",
    "took out",
)
wording("throw", "roll/throw/toss/flip/spin/spun/cast")
wording("at_random", "[completely] at random | randomly/blindly | without looking | by lot/lottery")
wording("in_all", "in total/all | altogether | overall")
wording(
    "probability",
    "[conditional/theoretical/exact/estimated/approximate] probability/prob/chance/likelihood",
)
wording(
    "command",
    "find/calculate/determine/compute/state/give/evaluate/obtain | work/figure out | write [down]",
)
wording(
    "asking",
    """[what [,] <be> [then] | whats | <command> | estimate] [the/your/his/her/my] <probability>
    [=p] [,] [that/of/to/for | of the ([following] event [#initial] [that] | occurrence of)]
    [:/,] | what would/will the <probability> be that/of | how likely be it [that/to]""",
    "What is the probability that",
)
wording(
    "given",
    """given [that] | '|' | knowing [that] | assuming [that] | if | when | provided [that]
    | (if | given [that]) (it be | you/we) (know/given/tell that | know)
    | (given/using) the [extra] information that""",
)
