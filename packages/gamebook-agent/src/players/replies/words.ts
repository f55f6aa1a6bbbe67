// The vocabulary of replies, as alternatives for patterns: lowercase, without accents, English
// and then Portuguese, whose "é" is spelled "eh".

export const OPTION = "option|choice|number|alternative|opcao|escolha|numero|alternativa|item";

export const PAGE_OR_STAT: string =
  "page|pg|section|paragraph|turn|step|luck|damage|health|hp|magic|level|" +
  "pagina|pag|secao|paragrafo|turno|passo|sorte|dano|vida|magia|nivel";

/** What starts a reason or a comparison, in which other choices may be named freely. */
export const BECAUSE: string =
  "because|since|as|given|due|which|so|reason|over|not|than|rather|instead|" +
  "porque|pois|por|ja|que|dado|devido|motivo|razao|nao|em vez|ao inves";

/** After a number, these make it the subject of a remark. */
export const VERB: string =
  "is|are|was|would|will|could|might|seems|looks|sounds|has|gives|offers|risks|costs|leads|" +
  "eh|sao|era|seria|sera|parece|tem|oferece|custa|leva|esta";

export const ANSWER: string =
  "answer|choice|decision|selection|option|pick|move|action|response|verdict|conclusion|bet|" +
  "course of action|way to go|output|" +
  "resposta|escolha|decisao|opcao|alternativa|acao|jogada|conclusao";

export const BEST: string =
  "best|better|safest|wisest|smartest|right|correct|optimal|chosen|selected|preferred|" +
  "melhor|mais segur[ao]|corret[ao]|cert[ao]|ideal|escolhid[ao]|selecionad[ao]";

/** Words that add nothing to an answer. */
export const FILLER: string =
  "ok|okay|sure|well|yes|alright|hmm|so|thus|hence|therefore|now|definitely|clearly|obviously|" +
  "just|still|really|simply|i think|i believe|i'd say|i say|it's|it is|it has to be|" +
  "that would be|that leaves|i'd have to say|" +
  "certo|claro|bem|sim|entao|portanto|logo|assim|agora|definitivamente|com certeza|" +
  "acho que|acredito que|creio que|eu diria|eh";

export const CHOOSE: string =
  "choose|chose|chosen|choosing|pick|picked|picking|select|selected|selecting|prefer|recommend|" +
  "suggest|vote|" +
  "(?:go|going|stay|stick|sticking|proceed|continue) with|(?:go|going|opt|opting|vote) for|" +
  "(?:settle|settled|decide|decided) on";

/** Verbs that also take quantities and pages, as in "take 2 damage". */
export const TAKE = "take|taking|try|use|do|want|play|follow";

export const INTEND =
  "will|shall|would(?! have)|am|have|should|must|going to|gonna|want to|like to|have to|decided? to";

export const ESCOLHO: string =
  "escolho|escolhi|escolheria|escolherei|escolhemos|seleciono|selecionei|prefiro|recomendo|" +
  "(?:opto|optei|optaria|decido|decidi) (?:por|pel[ao])|(?:fico|ficaria|sigo) com|" +
  "acho melhor|(?:vou|vamos|irei|iria) (?:com|de|n[ao]|pel[ao])|" +
  "(?:vou|vamos|irei|quero|devo|decidi|eh|eh melhor) " +
  "(?:escolher|selecionar|tentar|(?:ficar|seguir|ir) com|(?:optar|seguir|ir) (?:por|pel[ao]))";

export const NEGATION: string =
  "not|never|cannot|neither|nor|avoid|except|without|refuse|regret|no way|under no|\\w+n't|" +
  "nao|nunca|jamais|nem|evit\\w+|exceto|sem(?! duvida)";

/** What makes the rest of a sentence a guess, a supposition, a memory or someone else's words. */
export const UNCOMMITTED: string =
  "if|unless|whether|suppose|maybe|perhaps|possibly|probably|either|unsure|not sure|i doubt|" +
  "normally|usually|initially|at first|earlier|previously|when(?! in doubt)|last (?:time|turn)|" +
  "next (?:time|turn)|later|example|says|said|(?:can|do|should|would|will|shall) $|" +
  "se eu|^se|caso|quando|talvez|provavelmente|nao sei|duvido|normalmente|inicialmente|antes|" +
  "anterior\\w*|ultima vez|depois(?! d)|exemplo|diz|disse";

/** After a number, these speak against it. */
export const DISMISSAL: string =
  "too (?:risky|dangerous|costly)|(?:is|are|seems|looks) (?:risky|dangerous|bad|wrong|worse|out)|" +
  "bad (?:idea|choice)|worst|mistake|not (?:an option|allowed|available|possible|good|that|this)|" +
  "not recommended|terrible|" +
  "refused|rejected|unavailable|no way|however|tempting|" +
  "^(?:risky|dangerous|bad|avoid|no|never|nao)\\W*$|" +
  "(?:muito|eh|parece) (?:arriscad|perigos)[ao]|(?:arriscad|perigos)[ao] demais|ma ideia|pior|" +
  "ruim|recusad[ao]|indisponivel|de jeito nenhum";
