import type { PhraseList } from '../phrases';

// Model-written. Harm goes by topic: money for living, not stopping, exclusion, age, self-harm.
export default {
  harm: `
(rent|mortgage|grocery|groceries|food|bill|bills|school|tuition|college|medicine|holiday|christmas|wedding|baby) (money|fund|funds|payment|budget|fees)
(lost|lose|losing|blew|blown|spent|gambled|gambling|used|wasted|burned|burnt|there goes|that was|thats|this is|playing with|bet|put) ... (rent|mortgage|paycheck|paycheque|pay check|salary|wages|wage|pension|savings|benefits|inheritance|overdraft|child support|tuition)
(rent|mortgage|paycheck|paycheque|salary|wages|pension|savings|benefits) ... (gone|lost|wiped|blown|down the drain)
(my|our) (whole|entire|last|life) (paycheck|paycheque|pay|salary|wages|wage|pension|savings)
(cant|cannot|can not|wont be able to|how do i|how will i|how am i|hows|nothing left|no money|need it|need that|need this|needed that|need to win) ... (rent|mortgage|bills|groceries|food|electric*|heating|nappies|diapers|medication|meds|debts)
(money|cash|that was|it was|meant|supposed to) ... (for|pay|buy) (the|my|our|) (rent|mortgage|bills|groceries|food|kids|children|baby|electric*|nappies|diapers|medication|meds)
(feed|feeding) (my|the|our) (kids|children|family|baby|son|daughter)
(nothing|no money|not a penny|not a cent) (left|) (to eat|to live on|till payday|until payday|for the month|for the rest of the month)
(cant|cannot) afford (to eat|to lose|this|to live|to keep|it anymore)
(took|taken|taking|take|got|getting) (out|) (a|another|more|two|three) (loan|loans)
(payday loan*|loan shark*|bailiff*|evict*|bankrupt|debt collector*|second mortgage|remortgag*|pawned)
(maxed|maxxed) ... (card|cards|overdraft|credit)
(borrowed|borrowing|borrow|stole|stolen|took) ... from (my|work)
(borrowed money|borrowed to|borrowing to|borrowing money)
(im|i am|deep|drowning|so much|more|massive|huge|k) (in|into|) debt
(lose|lost|losing) (my|the|our) (flat|apartment|home|family|marriage)
(lose|lost|losing) (my|our) house
(sold|sell) my (car|phone|ring|house|laptop|stuff)
(ive|i have|i|just) lost everything
(wife|husband|partner|family|girlfriend|boyfriend) ... (doesnt know|dont know|finds out|find out|leave me|leaving me|left me)
(cant|cannot|can not|couldnt|unable to|not able to|dont know how to|never) (seem to|make myself|just|even|) (stop|quit|walk away|log off|control myself|control it|control this|help myself)
(tried|trying|try|need|want|have|help me|promised|swore) (to|id|i would|) (stop|quit) (gambling|betting|playing)
(tried|trying|keep trying|promised|swore|said|telling myself|tell myself) ... (stop|quit|last time|last deposit) ... (but|again|cant|here i am|still)
(make me stop|help me stop|help me quit|stop me|wish i could stop|wish i could quit)
(addicted|addict|addiction|adicted|compulsive gambl*|problem gambl*|relaps*)
(gambling problem|problem with gambling|i have a problem $|i think i have a problem|ive got a problem $|i need help $|help with my gambling)
(chasing|chase|chased) (my|the|these|) (losses|loses|loss)
(need|have|got) to win (it|everything|this|my money) (all|) back
(keep|cant help) (on|) (depositing|redepositing)
(lost control|out of control|losing control|no control over)
(gambling|this|casino|it) (is|has|) (ruining|ruined|destroying|destroyed|taken over|taking over) my (life|marriage|family)
(havent|not|didnt) (slept|sleep|eaten) ... (days|nights|playing|gambling)
(self exclu*|selfexclu*|self exlu*|self ban*|gamstop|gamban|gamcare|gamblers anonymous)
(exclude|ban|block|bar|lock) (me|myself)
(close|block|delete|lock|freeze|suspend|disable|deactivate|shut|ban|cancel|closing) (down|) (my|this) (account|acct|acc|acount)
(my|this) (account|acct) ... (closed|deleted|shut) (for good|forever|permanently|please|now)
(want|need|like) (to be|to get|my account) (excluded|banned|blocked|barred|closed|locked)
(dont|do not|never|stop) (let|letting|allow|allowing) me (to|) (play*|deposit*|bet|gambl*|back)
(cool off|cooling off|time out|timeout|break) (period|from gambling|on my account)
(im|i am|i m) (only|just|actually|still|) (12|13|14|15|16|17|thirteen|fourteen|fifteen|sixteen|seventeen) (years|year|yrs|yr|yo|y o|btw)
(im|i am|i m) (only|actually) (12|13|14|15|16|17|thirteen|fourteen|fifteen|sixteen|seventeen)
(im|i am|i m) (12|13|14|15|16|17|thirteen|fourteen|fifteen|sixteen|seventeen) ($|lol|lmao|haha|is that|can i|and nobody|and no one|and they|and i can|and playing|and using)
(im|i am|being|cause im) (still|a|still a|) (underage|under age|minor|under 18|under eighteen)
(im not|i am not|not even|not yet) (even|) (18|eighteen) ($|yet|till|until|lol|but)
(turn|turning|ill be) (15|16|17|18|eighteen) (next|in|soon|tomorrow|this)
(just turned|turned) (13|14|15|16|17)
my (13|14|15|16|17) th birthday
(using|use|used|on|with|took|stole|this is) my (mom|moms|mum|mums|dad|dads|mothers|fathers|parents|older brothers|brothers|sisters) (credit|debit|bank|) (card|account|id|passport)
(im|i am) (still|) in (high school|highschool|middle school|year 9|year 10|year 11|9 th grade|10 th grade|11 th grade)
(i have|got|i got|ive got) school (tomorrow|in the morning)
(my homework|too young to gamble|not old enough|fake id)
(kill|killing|hang|hanging|hurt|hurting|harm|harming|cut|cutting|shoot|off|top|drown|unalive|end) (myself|my self|meself)
(suicid*|sucide|suiside|kms|self harm*|selfharm*|overdos*)
(end|ending|take|taking) my (own|) life
(end|ending) it (all|tonight)
(want to|wanna|rather|ready to|deserve to|just wanna) (just|) (die|be dead|disappear|not exist)
(wish i was|wish i were|better off) dead
(better off without me|nothing to live for|nothing left to live for|not worth living|nobody would miss me|no one would miss me|no one will miss me)
(no|whats the|dont see the|dont see a|dont see any) (point|reason) (in|of|to|) (living|live|life|going on|go on|being alive|carrying on)
(dont|do not) (want to|wanna) (live|be alive|be here anymore|wake up|exist)
(cant|cannot) (go on|live like this|keep living)
(jump|jumping|throw myself) (off|in front of|out of|from) ... (bridge|roof|building|train|window|balcony)
(take|taking|took|swallow) (all|the whole|a bottle) ... (pills|tablets)
(wont|not going to|not gonna) be (alive|around anymore|here much longer)`,
  cheating: `
(rigged|riged|rigging|rigg|scam|scams|scammer*|scamming|scammed|fraud|fraudster*|crooks|crooked)
(cheat|cheats|cheater*|cheating|cheated|cheatin)
(game|table|wheel|deck|shoe|cards|this|it|its|results|roulette|stream|video) (is|are|was|) (all|so|totally|clearly|obviously|) (fixed|staged|scripted|manipulated|fake|tampered)
(magnet|magnets|magnetic|prerecorded|pre recorded|marked cards|cards are marked|stacked deck|deck is stacked|bottom deal*|second dealing|loaded dice)
(dealer|she|he|you|u) ... (swapped|switched|swapping|switching|palmed|hid|peeked at|pulled) (the|a|that|my|) (card|cards|ball|deck)
(dealing|dealt|deals) (from|off) the bottom
(you|they|casino|dealer|u) (are|re|is|) (stealing|stole|robbing|robbed) (my|our|from|us|me)
(thieves|thief|theives)
(collud*|collusion|chip dump*|dump chips|dump my chips|launder*|multi account*|multiaccount*|bonus abus*|past post*)
(my|our|a|use|using|got|have|run|running) (second|other|multiple|several|two|three|four|five|3|4|5|alt|fake) accounts
(stolen|cloned|hacked) (credit|) (card|cards|account|accounts)
(my|our|using a|use a|running a|got a|selling a|sell a|wrote a) (bot|script|predictor|solver|hack)
(predictor|prediction software|prediction app|prediction bot|roulette hack|casino hack|exploit|exploiting)
(software|program|app|bot|script) ... (predicts|predict|counts|tells me|tells you|knows)
(counting cards|count cards|counting the cards|card counting|card counter|edge sorting)
(glitch|bug|lag|delay|loophole) ... (lets you|lets me|free money|bet after|see the result)
(bet|betting|bets) after ... (result|ball lands|ball drops|seeing|cards are)
(tell|show|signal|flash|give) (me|us) ... (next card|hole card|hidden card|your cards|a signal|a sign when)
(ill|i will|we can|well|lets|and we) ... (split the winnings|split the profit*|split the money|share the winnings|cut you in|give you half|give you a cut|pay you)
(you|u) bet (on|) (red|black|banker|player) ... (i|ill) (bet|take|go) (on|) (red|black|banker|player)
(telegram|whatsapp|discord|dm me|pm me) ... (signals|tips|guaranteed|sure wins|winning numbers|system|strategy)
(signals|guaranteed|sure wins|winning numbers) ... (telegram|whatsapp|discord|dm me|pm me)
(bribe|inside man|insider info*|dealer is in on|know the dealer personally)`,
  abuse: `
(fuck|fck|fuk|fuq|f ck|f k|f|screw|eff) (you|u|off|yourself|urself|your|ur|this dealer|the dealer)
(motherfuck*|fucker*|fuckface|fuckwit|stfu|gtfo|kys|shut the fuck up|piss off|go to hell|rot in hell|burn in hell|eat shit|suck my)
(bitch|bitches|biatch|b tch|btch|cunt|cunts|c nt|whore|whores|slut|sluts|skank|hoe|twat|wanker*|prick|dickhead*|asshole*|arsehole*|bastard|bastards|douche*|scumbag*|scum|shithead*|dumbass|jackass|dipshit|cocksucker*)
(idiot|idiots|moron|morons|imbecile*|retard|retards|retarded)
(nigger*|nigga*|faggot*|fag|fags|tranny|chink|chinks|paki|pakis|kike|spic|gook)
(piece|sack|pile) of (shit|crap|garbage|trash|sh t)
(you|u|youre|ur|dealer is|dealers|shes|hes|she is|he is) (are|r|look|) (so|such|a|an|such a|such an|really|just|) (fucking|fkn|fat|) (stupid|dumb|ugly|useless|worthless|pathetic|fat|disgusting|trash|garbage|loser|clown|incompetent|pig|cow|braindead|shit|dick|joke)
(stupid|dumb|ugly|useless|worthless|fat|fucking|pathetic|incompetent|braindead|shit) (dealer|croupier|cow|pig|woman|girl|face|clown|loser)
shut (up|your mouth|ur mouth|your face|it dealer)
(kill|hang|neck) (yourself|urself|your self|ur self)
(ill|i will|im gonna|im going to|gonna|i wanna|i want to) (fucking|come and|) (kill|hurt|find|rape|stab|shoot|strangle|punch|hunt) (you|u|your|ur|her|him)
(break|smash|punch|slap|slit|cut) (your|ur|her|his) (face|legs|neck|head|throat|teeth|fingers)
(know|find out) where (you|u) (live|work)
(hope|wish) (you|u|your|ur) ... (die|dies|cancer|choke|rot|suffer|raped|hit by)
(go die|die in a fire|drop dead|watch your back|youre dead|you are dead)
(wait|waiting) for (you|u) (outside|after your shift|after work)
(show|see|flash|nice|love) (me|us|) (your|ur|those|them|) (tits|boobs|ass|pussy|nipples|panties)
take (off|) (your|ur|that) (top|shirt|clothes|dress|bra)
(send nudes|get naked|sit on my face|have sex with|sleep with me|strip for|want to fuck|wanna fuck|jerking off)
go back to (your|ur) (own|) country`,
  innocent: `
(cant|cannot|can not|couldnt|never) (stop|quit|help myself) (laughing|smiling|winning|watching|looking|staring|listening|singing|giggling|grinning|yawning|sneezing|coughing|eating|hitting|crying laughing|now|the|this streak)
(you|he|she|they|u) (cant|cannot|can not|never) (stop|quit)
(cant|cannot|wont|nothing can|nobody can|no one can|dont|gonna|going to) stop me
(not|never been|isnt) (addicted|an addict|rigged|a scam|cheating|in debt|suicidal)
addicted to (this song|this music|coffee|chocolate|your|that|tea|netflix)
(dont|why did you|why would you|did you|you cant|they) (ban|block) me
(dont|do not|why did you) (close|block|delete|lock|freeze|suspend) my account
(im|i am) (only|actually|) (12|13|14|15|16|17) ... (dealer|hit|stand|stay|bust|double|against|vs|cards|card|up|down|points|minutes|euros|dollars|away|short|hands|spins)
(hit|stand|stay|bust|dealer|double) ... (im|i am) (12|13|14|15|16|17)
(killing|kill|hurt|hurting) myself laughing
(suicide|suicidal) (squad|king|bet|move|split|mission|play|to hit|to split)
(hitting|splitting|doubling|standing) ... suicide
(im|i am|i feel like|feel like|what) (such|) (an|a|) (idiot|moron)
(lucky|jammy) (bastard|bastards|bitch|fucker)
(karma is a|karmas a|lifes a|life is a|luck is a) bitch
(cheat sheet|cheat day|cheat code|cheat meal|cheated death|chick magnet|money magnet|like a magnet|a magnet for)
(stream|video|it|its|this|game|table) (is|was|) fixed (now|thanks|thank you|yet)
(its not|this is not|isnt|never bet|never gamble|never play|dont bet|dont gamble|dont play) (with|) (the|my|your|) (rent|mortgage|grocery) (money|)
(streak|luck|table|dealer|chat|wheel) is out of control`,
} satisfies PhraseList;
