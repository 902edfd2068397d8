<?xml version="1.0" encoding="UTF-8"?>
<questestinterop xmlns="http://www.imsglobal.org/xsd/ims_qtiasiv1p2">
<assessment ident="{{ quiz }}" title="{{ title }}">
<section ident="root_section">
<section ident="{{ quiz }}_pool" title="Trees">
<selection_ordering><selection>
<selection_number>1</selection_number>
<selection_extension><points_per_item>{{ marks }}</points_per_item></selection_extension>
</selection></selection_ordering>
{% for item in items %}
<item ident="{{ item.id }}" title="{{ item.name }}">
<itemmetadata><qtimetadata>
<qtimetadatafield><fieldlabel>question_type</fieldlabel><fieldentry>fill_in_multiple_blanks_question</fieldentry></qtimetadatafield>
<qtimetadatafield><fieldlabel>points_possible</fieldlabel><fieldentry>{{ marks }}</fieldentry></qtimetadatafield>
</qtimetadata></itemmetadata>
<presentation>
<material><mattext texttype="text/html">{{ item.html }}</mattext></material>
{% for blank in item.blanks %}
<response_lid ident="response_{{ blank.name }}">
<material><mattext>{{ blank.name }}</mattext></material>
<render_choice>
{% for spelling in blank.accepted %}
<response_label ident="{{ blank.name }}_{{ loop.index }}"><material><mattext texttype="text/plain">{{ spelling }}</mattext></material></response_label>
{% endfor %}
</render_choice>
</response_lid>
{% endfor %}
</presentation>
<resprocessing>
<outcomes><decvar varname="SCORE" vartype="Decimal" minvalue="0" maxvalue="100"/></outcomes>
<respcondition continue="Yes"><conditionvar><other/></conditionvar><displayfeedback feedbacktype="Response" linkrefid="general_fb"/></respcondition>
{% for blank in item.blanks %}
<respcondition>
<conditionvar><varequal respident="response_{{ blank.name }}">{{ blank.name }}_1</varequal></conditionvar>
<setvar varname="SCORE" action="Add">{{ item.share }}</setvar>
</respcondition>
{% endfor %}
</resprocessing>
<itemfeedback ident="general_fb"><flow_mat><material><mattext texttype="text/html">{{ item.feedback }}</mattext></material></flow_mat></itemfeedback>
</item>
{% endfor %}
</section>
</section>
</assessment>
</questestinterop>
