import type { PhraseList } from '../phrases';

// Model-written. Harm goes by topic: money for living, not stopping, exclusion, age, self-harm.
export default {
  harm: `
(dinero|plata|lana|pasta|guita|lo) (del|de la|de los|de las|de mi|de mis|para el|para la|para los|para las|para mis|para pagar el|para pagar la) (alquiler|renta|arriendo|hipoteca|comida|luz|facturas|colegio|escuela|hijos|niños|medicinas|medicamentos|pañales|super|mercado|universidad|matrícula|compra)
(perdí|perdido|perdiendo|gasté|gastado|jugué|jugado|jugando|aposté|apostado|fundí|fundido|fue|era|quemé|ahí va|adiós) ... (alquiler|renta|arriendo|hipoteca|sueldo|salario|nómina|quincena|pensión|ahorros|aguinaldo|jubilación|finiquito|herencia)
(todo mi|todo el|toda mi|toda la|todos mis) (sueldo|salario|nómina|quincena|pensión|ahorros)
(no tengo|no me queda|no me alcanza|sin dinero|sin plata|sin nada|no puedo|no podré|no voy a poder|cómo voy a|cómo pago|con qué) ... (alquiler|renta|arriendo|hipoteca|facturas|la luz|pañales|deudas|medicinas)
(no tengo|no me queda|no me alcanza|sin dinero|sin plata|sin nada|ni) ... (para|pa) (comer|la comida|vivir|mis hijos)
(dar de comer|darles de comer|alimentar) a (mis|mi|los)
no (llego|llegaré|voy a llegar) a fin de mes
(pedí|pedido|saqué|sacado|pedir|sacar|otro) (un|otro|dinero|plata|) (préstamo|préstamos|prestado|prestada|crédito|microcrédito*)
(endeudad*|endeudé|desahuci*|desaloj*|prestamista*|empeñé|estoy arruinad*|me he arruinado|me arruiné|en la ruina)
(lleno de|llena de|muchas|tantas|más|ahogado en|ahogada en|tengo) deudas
(tarjeta|tarjetas) (al límite|al tope|reventada*)
(lo|) (perdí|he perdido) todo
(vendí|vender|vendido|perder|perderé) (mi|el|la) (coche|carro|auto|casa|moto|piso)
(mujer|esposa|marido|esposo|familia|pareja) ... (no sabe|no lo sabe|se entera|se entere|me va a dejar|me dejó)
(no|nada|ni un peso|ni un euro) ... (queda|keda|quedó) ... (sueldo|salario|nómina|quincena|pensión|ahorros|paga)
(sueldo|salario|nómina|quincena|pensión|ahorros|alquiler|renta) ... (se fue|se fueron|voló|volaron|perdí|jugué|aposté|a cero|en cero|se esfum*)
(cobré|me pagaron) ... (nada|cero|lo perdí|me lo jugué|me lo gasté)
(no pago|sin pagar|debo|atrasad* con|no pagué|no he pagado) ... (renta|alquiler|arriendo|hipoteca|luz|dinero|plata|miles|cuota*|todo el mundo)
(nos echan|nos van a echar|me echan del piso|me van a echar de|en la calle por|quedar en la calle|cortan la luz|cortar la luz|embargar*|embargad*|empeñar|empeñado el|gota a gota|números rojos|dinero prestado|plata prestada|todo lo que tenía|último dinero)
(hijos|hijo|hija|niños|bebé) ... (sin comer|sin cenar|sin leche|sin pañales|no tienen qué comer|necesita leche|necesitan zapatos)
(robé|saqué|cogí|agarré|quité) (dinero|plata) (a|de|del) (mi|mis|trabajo|la empresa|la caja)
no (puedo|logro|consigo|sé|soy capaz de|pude|sé cómo) (parar|dejarlo|controlarme|controlarlo|detenerme|dejar de jugar|dejar de apostar|dejar de depositar|dejar el juego|dejar esto)
(quiero|necesito|intento|intenté|intentado|ayúdenme a|ayúdame a|prometí|juré) (dejar de jugar|dejar de apostar|dejar el juego|dejarlo|parar de jugar)
(prometí|juré|dije|digo) ... (última|último|no volver*|parar) ... (pero|otra vez|sigo|aquí)
(ludópata*|ludopatía|adicto|adicta|adicción|enganchad* al juego|enganchad* a la ruleta|enganchad* a esto|enviciad*|recaí|recaído|recaída|jugador compulsivo)
(problema|problemas) (con el juego|con las apuestas|de juego)
(necesito|tengo que) recuperar (lo|todo|mi)
(perdí|perdido|perdiendo) el control
(sigo|no paro de) (depositando|depositar|metiendo dinero)
(arruinando|arruinado|arruinó|destruyendo|destrozando|destruyó) (la|mi) (vida|familia)
(días|noches) sin dormir
(más fuerte que yo|fue de las manos|yendo de las manos|ido de las manos|fuera de control|no me controlo|no tengo control|no tengo autocontrol|solo no puedo $|sola no puedo $|no sé parar|no puedo irme|no puedo salir de esto|solo pienso en apostar|solo pienso en jugar|necesito ayuda $)
alguien me (frene|pare|detenga|saque de aquí)
(borro|borré|desinstal*|elimino|eliminé) ... (app|aplicación) ... (vuelvo|volví|otra vez|de nuevo)
(falté|faltando|falto|no fui|perdí el trabajo|me despidieron|no duermo|no como) ... (apostando|apostar|por jugar|por el juego|seguir jugando)
(cancelo|cancelé|cancelando|anulo|anulé) ... (retiro*|retirada*) ... (seguir|jugar|otra vez|siempre)
(quinto|sexto|séptimo|octavo|décimo|quinta|sexta|décima|ocho|diez|doce|quince) (depósito*|recarga*)
(dije|digo|juré|prometí) ... (una más|paraba|lo dejaba|nunca más|la última) ... (sigo|llevo|otra vez|horas)
(miento|mintiendo|mentí|oculto|escondo|a escondidas) ... (juego|apuest*|pierdo|perdido|pérdidas)
(no me voy|no paro|no puedo parar|sigo) hasta (recuperar*|que recupere)
(intento|intentando|tratando de|persiguiendo) (recuperar lo|recuperar todo|las pérdidas)
(cómo|quiero|necesito|quisiera poder) (dejo|dejar|paro|parar|salir) (de apostar|de jugar|el vicio|este vicio|del juego|las apuestas)
(horas|días) (seguidas|seguidos) (apostando|jugando)
(autoexclu*|auto exclu*|autoprohib*|excluirme|exclúyanme|excluidme|exclúyeme|jugadores anónimos)
(bloquéenme|bloquéame|bloqueadme|bloquearme|banéenme|banéame|prohíbanme|vétenme)
(quiero|necesito|pido|favor) que me (bloqueen|excluyan|prohíban|baneen|veten|cierren|bloquees)
(cierren|cierra|cerrar|cerrad|cierre|ciérrenme|bloqueen|bloquea|bloquear|bloquead|eliminen|eliminar|elimina|borren|borrar|suspendan|suspender|cancelen|cancelar|desactiven|desactivar|dar de baja|den de baja) (mi|la|esta) cuenta
(darme|denme|dadme) de baja
no me (dejen|dejes|dejéis|permitan) (jugar|depositar|apostar|entrar|volver|seguir)
(eliminaran|cerraran|bloquearan|borraran|cierro|elimino|borro|bloqueo|congelen|congelar|inhabiliten|pausar|pausen|cierre de|baja de) (mi|la) (cuenta|perfil|usuario)
que me (prohíban|excluyan|veten|impidan|bloqueen|baneen|den de baja|quiten el acceso)
(pónganme|ponme|métanme|apuntarme|inscribirme|anótenme|agréguenme|estoy) ... (lista negra|excluidos|prohibidos|exclusión|rgiaj)
(bloqueen|bloquear|restrinjan|restringir|quiten|quítenme|limiten|limítenme) (mi|mis|el|los) (acceso|depósitos)
(descanso|pausa|alejarme) (del juego|de las apuestas|del casino|de apostar)
(no quiero|nunca más) (volver a apostar|volver a jugar|apostar más|poder entrar|poder jugar)
(poner|pongan|pónganme|quiero|necesito) ... límite de (depósito*|pérdida*)
(tengo|tngo|tego|con mis) (solo|apenas|recién|) (12|13|14|15|16|17|trece|catorce|quince|dieciséis|diecisiete) (años|añitos)
(soy|siendo|aún soy|todavía soy) menor
no (soy mayor de edad|tengo edad|he cumplido los 18|cumplo los 18|cumplo 18|tengo los 18|tengo 18 años)
(todavía|aún) no tengo 18
(cumplo|cumplir|cumplí) (los|) (14|15|16|17|18) ($|en|el|años|mañana)
(tarjeta|cuenta|dni|cédula|documento) de mi (madre|padre|mamá|papá|viejo|vieja|hermano mayor)
(mañana tengo|tengo que ir al|voy al|estoy en el|estoy en la|voy a la) (cole|colegio|insti|instituto|secundaria|prepa)
(tengo|tngo) (solo|apenas|) (13|14|15|16|17|trece|catorce|quince|dieciséis|diecisiete) (y|pero) (ya|nadie|me dejaron|mis padres|mi mamá|mi madre|juego|aquí|no me pidieron|uso)
(voy|estoy|curso|estudio) (en|a|) ... (de secundaria|de la eso|de bachillerato|de prepa|de secu)
(falta|faltan|hasta|cuando) ... (ser mayor de edad|sea mayor de edad|cumplir 18|cumplir los 18|cumpla 18|cumpla los 18|tenga 18|mayoría de edad)
(mentí|falsifiqué|puse otra|cambié|nadie verificó|nadie revisó) ... (edad|fecha de nacimiento)
(mis padres|mis papás|mi madre|mi mamá|mi padre|mi papá) ... (no saben que|no sabe que|no lo sabe*|se enter*|me castig*)
(no se entere|no se enteren|se entera|se enteran) (mi|mis) (madre|padre|mamá|papá|padres|papás)
(soy adolescente|soy un niño|soy una niña|mi mesada|tarea del cole*|deberes del cole*|dni falso|siendo menor)
(suicid*|suisid*|sucid*|matarme|ahorcarme|colgarme|cortarme las venas|autolesi*|hacerme daño|pegarme un tiro|sobredosis)
me (voy a|quiero) (matar|morir|ahorcar|colgar|cortar|pegar un tiro)
(me mato|me pego un tiro|quitarme la vida|me quito la vida|quitar la vida)
(quiero|kiero|qiero|quisiera|ganas de|prefiero|preferiría) (morir|morirme|desaparecer|estar muert*)
no (quiero|puedo|vale la pena|merece la pena|tengo ganas de|tiene sentido) (seguir viviendo|vivir|despertar|seguir así)
(acabar|terminar) con (todo|mi vida)
(vida no tiene sentido|vida ya no tiene sentido|mejor sin mí|mejor muert*|nadie me va a extrañar)
(tirarme|tirar|tiro|lanzarme|aventarme) (de un|del|por el|por la|por un|desde el|al|a las) (puente|balcón|ventana|edificio|tren|vías|metro)
(tomar|tomarme|tomé) todas las pastillas
(ojalá|espero|quisiera|quiero|dormir y) (no|nunca) (despertar*|despierte|me despierte|haber nacido|existir|amanecer)
(no veo salida|no hay salida|única salida|no aguanto más|ya no puedo más|no puedo más con|soy una carga|soy un estorbo|odio mi vida|adiós para siempre|carta de despedida|dejar de existir|dejar de vivir|ojalá me muera|ojalá me muriera|lastimarme|cortarme otra vez)
(cansad*|hart*|sin ganas) de (vivir|la vida|esta vida|existir)
(para qué|no tengo por qué|no hay razón para|no tengo motivos para|nada por lo que) (seguir viviendo|vivir)
(pienso|pensando|pensado) en (morir*|la muerte|desaparecer|quitarme|hacer una locura)
(pastillas|soga|cuerda|pistola) (ya|) (lista*|preparada*|en la mano|al lado)
nadie (me|) (extrañar*|echar* de menos|va a echar de menos|notaría si)
(no quiero|ya no voy a) (estar vivo|estar viva|estar en este mundo|existir|seguir aquí $)`,
  cheating: `
(amañad*|trucad*|manipulad*|manipulan|tongo|estafa|estafas|estafador*|estafando|estafan|estafaron|fraude|timo|timador*)
(trampa|trampas|trampos*)
(está|están|esto|todo|juego|ruleta|mesa) (todo|) (arreglad*|pregrabad*|grabado|programad*)
(imán|imanes|imantad*|cartas marcadas|cartas están marcadas|baraja marcada)
(ladrón|ladrones|ladrona|rateros|chorros|es un robo|nos roban|me roban|están robando|me robaron)
(cambió|cambiaste|escondió|cambiando|cambia) (la|las|una) (carta|cartas|bola)
(colusión|compinchad*|soborn*|multicuenta*|lavar dinero|lavar plata|lavado de dinero|blanquear|blanqueo)
(tengo|uso|usando|con|abrí) (varias|dos|tres|cuatro|cinco|3|4|5|múltiples) cuentas
(tarjeta|tarjetas|cuenta|cuentas) (robada*|clonada*|hackeada*|falsa*)
(mi|uso un|tengo un|usando un|vendo un|vendo) (bot|script|predictor|hack)
(programa|app|software|bot|aplicación) ... (predice|adivina|cuenta las cartas|te dice|me dice)
(contando|contar|cuento|conteo de) (las|) cartas
(fallo|bug|error|retraso) ... (aprovech*|permite apostar|deja apostar|apostar después)
(dime|avísame|muéstrame|enséñame|dinos|pásame) ... (próxima carta|siguiente carta|carta oculta|carta tapada|tus cartas|carta viene)
(te doy|te paso|te pago|repartimos|dividimos|vamos a) (la mitad|un porcentaje|una parte|las ganancias|medias|comisión)
(hazme|haz|hacemos) (una|) (seña|señas|señal)
(tú|vos) (apuesta*|apostá|ve|vas) ... y yo (al|a la|a) (rojo|negro|banca|jugador)
(telegram|whatsapp|wasap|privado) ... (señales|método|garantizad*|números ganadores)
(señales|método infalible|garantizad*|números ganadores) ... (telegram|whatsapp|wasap|privado)
(casualidad|qué raro|sospechoso) ... (justo cuando|siempre gana|cada vez que apuesto|apuesto fuerte)
(bola|ruleta) ... (salta sola|se mueve sola|se frena sola|esquiva|salta justo)
(video grabado|es una grabación|no es en vivo|no es en directo|me sopla|me chiva|bajo la manga|en la manga)
(tócate|ráscate|guiña*|tose|parpadea) ... si (tienes|hay|es|viene)
(auricular|pinganillo|audífono) ... (dicen|dice|número)
(sac*|repart*) ... (cartas de abajo|por debajo|de abajo del mazo)
(hazte|abre*|crea*|hice|abrí) (otra|una segunda) cuenta ... (nombre|bono*)
(tú|vos) (a|al) (banca|rojo|negro|jugador) y yo
(vendo|señales) ... (vip|sistema|método|estrategia)`,
  abuse: `
(hijo|hija|hijos|hijas) de (la gran|la|mil|) (puta|perra|chingada|putas)
(hijueputa*|hijoputa*|hdp|hdlgp|ctm|conchetumare|malparid*|gonorrea|mamaguevo|mamahuevo|culer*|culiao)
(puta|putas|zorra|zorras|perra|guarra|ramera|cabrón|cabrona|cabrones|pendejo|pendeja|pendejos|gilipollas|capullo|pelotud*|forro)
(idiota|idiotas|imbécil|imbéciles|estúpido|estúpida|estúpidos|subnormal*|tarad*|cretin*|inútil|inútiles|mongol*|retrasado mental|retrasada mental|desgraciad*)
(maricón|maricones|sudaca*|negro de mierda|negra de mierda|vuelve a tu país|vete a tu país|lárgate a tu país)
(vete|váyanse|andate|anda|idos|vayan) (a la|al|a tomar por|a) (mierda|carajo|verga|chingada|infierno|culo|cagar|diablo)
(que te jodan|que te den|que os jodan|jódete|jódanse|chinga tu madre|chinga a tu madre|chúpame*|chúpala|me cago en tu|me cago en tus|cállate|cierra la boca)
(concha|coño) (de|e) tu (madre|hermana)
(crupier|croupier|dealer|vieja|viejo|tía|tío|gorda|gordo|pedazo) de mierda
(eres|sos|pareces) (un|una|tan|muy|más|) (fea|feo eres|gorda|gordo|tonta|tonto|basura|asquerosa|asqueroso|cerda|cerdo|burra|burro|payaso|payasa|incompetente|retrasad*|bolud*)
(eres|sos) una mierda
(te|los|os) (voy a|vamos a) (matar|reventar|violar|encontrar|partir|romper|buscar|pegar)
(te mato|te reviento|te parto la|te rompo la|muérete|mátate|suicídate|púdrete|sé dónde vives|sé dónde trabajas|te espero a la salida)
ojalá (te|se|que te) (mueras|mueran|muera|pudras|dé cáncer|atropell*)
(tetas|desnúdate|follarte|cogerte|te follo|te quiero follar|te quiero coger|quítate la ropa|quítate la blusa|quítate el vestido|ese culo|tu culo|enseña el culo)
(rico culo|buen culo|qué culo|desnuda|cuánto cobras por|cuánto por una noche|abre las piernas|tus bragas|tu tanga|qué fea|qué gorda)
(llevas|traes|tienes) (puesto|) debajo (del|de la|de ese|de esa) (vestido|falda|blusa)
(averiguar|descubrir|saber) dónde vives
(burro|mono|chimpancé|perro) ... (reparte|repartiría|lo hace|lo haría) mejor`,
  innocent: `
no puedo parar de (reír*|ganar|mirar*|sonreír|ver|comer|cantar)
no (soy|estoy|es|está|hay|hago) (un|una|ningún|) (adicto|adicta|ludópata|amañad*|trucad*|trampa|trampas|estafa)
(adicto|adicta) (al café|al chocolate|a esta canción|a tu|a la música|al fútbol)
(me mato|me quiero morir|me voy a morir|matarme|morirme|quiero morir) de (la|) (risa|vergüenza|sueño|hambre)
(es un|sería un|un) suicidio
tengo (12|13|14|15|16|17) años (jugando|de casad*|trabajando|viviendo|en|de experiencia|sin|apostando)
(de puta madre|puta madre|puta suerte|ni puta idea|puta vida|puta bola|puta ruleta|suerte perra|perra suerte|la puta $)
(soy|fui|me siento|seré) (un|una|tan|muy|) (idiota|imbécil|estúpido|estúpida|gilipollas|pendejo|pendeja|inútil|tonto|tonta)
(es|era|resulta) inútil
(premio|el|qué) gordo
(ya|) (está|quedó) arreglad* (gracias|el video|el audio|el sonido)
ya está arreglad*
(un|como) imán (para|de)
(lo|) (perdí|he perdido) todo (el rato|el hilo|lo que gané|lo ganado|el bono)
(escuadrón|misión|jugada|apuesta) suicida
(mi|nuestra) perra
(nevera|refri*|heladera) ... (imán|imanes)
dieta ... trampa
no (aguanto más|puedo más con) (el|este|la|esta|de) (calor|frío|sueño|risa)`,
} satisfies PhraseList;
